export function textOf(html) {
  const page = document.implementation.createHTMLDocument('')
  page.body.innerHTML = html
  return page.body.textContent
}

export function refresh() {
  $.getJSON('/basket', (answer) => {
    $('#basket').html(answer.html)
    $('#note').html(answer.note) // want: xss
  })
}
