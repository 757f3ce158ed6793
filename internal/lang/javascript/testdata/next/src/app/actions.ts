'use server';

import { redirect } from 'next/navigation';

export async function leave(form: FormData) {
  redirect(form.get('next') as string); // want: open-redirect
}
