<?php
echo $_SESSION['flash']; // want: xss
