import { db } from '@/lib/db';

export async function POST(incoming: Request, { params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { title } = await incoming.json();
  await db.query(`DELETE FROM books WHERE id = ${id}`); // want: sql-injection
  await db.query(`UPDATE books SET title = '${title}'`); // want: sql-injection
  return Response.json({ title });
}
