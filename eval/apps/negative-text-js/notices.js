export function showNotice(json) {
  const notice = JSON.parse(json);
  const box = document.querySelector('#notice');
  box.innerHTML = '<strong></strong><p></p>';
  box.querySelector('strong').textContent = notice.title;
  box.querySelector('p').textContent = notice.text;
}
