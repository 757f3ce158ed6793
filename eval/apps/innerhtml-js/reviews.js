export function showReview(review) {
  const item = document.createElement('li');
  item.innerHTML = `<strong>${review.author}</strong> ${review.text}`;
  document.querySelector('#reviews').append(item);
}

export function showReply(reply) {
  document.querySelector('#reply').innerHTML = reply.text;
}
