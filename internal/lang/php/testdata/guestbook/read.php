<?php
echo file_get_contents('entries.txt'); // want: xss
echo file_get_contents('names.txt');
echo file_get_contents('footer.txt');
echo file_get_contents($somewhere);
