<?php
echo Session::get('note'); // want: xss
echo Session::get('theme');
