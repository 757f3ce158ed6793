import { useEffect, useState } from 'react';
import DOMPurify from 'dompurify';
import $ from 'jquery';

const params = new URLSearchParams(window.location.search);
const box = document.getElementById('box');

box.innerHTML = params.get('name'); // want: xss
box.innerHTML += `<b>${decodeURIComponent(location.hash.slice(1))}</b>`; // want: xss
box.innerHTML = DOMPurify.sanitize(params.get('name'));
box.textContent = params.get('name');
document.write(document.referrer); // want: xss
window.location = params.get('next'); // want: open-redirect
window.location.href = `/books/${params.get('id')}`;
fetch(params.get('api'));
$('#box').addClass('on').html(params.get('name')); // want: xss
$('#box').text(params.get('name'));
$('#box').append($('<b>').text(params.get('name')));

window.addEventListener('message', (event) => {
  eval(event.data.code); // want: code-injection
});

fetch('/reviews')
  .then((answer) => answer.json())
  .then((reviews) => reviews.forEach((review) => {
    box.insertAdjacentHTML('beforeend', `<li>${review.text}</li>`); // want: xss
  }));

async function showShelf() {
  const { books } = await (await fetch('/shelf')).json();
  for (const book of books) {
    box.insertAdjacentHTML('beforeend', `<li data-id="${book.id}">`);
    box.innerHTML += `<b>${book.title}</b>`; // want: xss
  }
  $.ajax({ url: '/shelf', success: (shelf) => $('h1').html(shelf.title) }); // want: xss
}

function turnPage() {
  const here = new URL(window.location.href);
  here.searchParams.set('page', params.get('page'));
  window.location.href = here.toString();
  box.setAttribute('onclick', params.get('action')); // want: code-injection
}

const Raw = ({ markup }) => <div dangerouslySetInnerHTML={{ __html: markup }} />; // want: xss

export function Page() {
  const [note, setNote] = useState('');
  useEffect(() => setNote(params.get('note')), []);
  return (
    <main title={params.get('name')}>
      {params.get('name')}
      <Raw markup={note} />
      <div dangerouslySetInnerHTML={{ __html: '<hr>' }} />
    </main>
  );
}
