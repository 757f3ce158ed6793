document.querySelector('h1').innerHTML = currentTopic(); // want: xss
