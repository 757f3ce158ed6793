const wanted = decodeURIComponent(location.hash.slice(1))

$(wanted) // want: xss
$(`#${wanted}`)
$('#back').attr('href', wanted) // want: open-redirect
$('#back').attr('title', wanted)
document.querySelector('iframe').src = wanted // want: open-redirect

const scratch = document.createElement('div')
scratch.textContent = wanted
document.body.innerHTML = scratch.innerHTML

angular.module('notes').config(($sceProvider) => $sceProvider.enabled(false)) // want: autoescape-off
angular.module('notes').controller('note', ($sce, $location) => $sce.trustAsHtml($location.search().text)) // want: xss

const item = (note) => `<li>${DOMPurify.sanitize(note.text)}</li>`
fetch('/notes').then((answer) => answer.json()).then((notes) => document.write(notes.map(item).join('')))
$.getJSON('/notes', (notes) => document.write(notes.map(item).join('')))
$.getJSON('/notes', (notes) => notes.forEach((note) => document.write(note.text))) // want: xss
