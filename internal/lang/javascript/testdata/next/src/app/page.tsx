export default function Page({ searchParams }: { searchParams: { q: string } }) {
  return <p dangerouslySetInnerHTML={{ __html: searchParams.q }} />; // want: xss
}
