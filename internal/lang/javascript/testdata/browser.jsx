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
