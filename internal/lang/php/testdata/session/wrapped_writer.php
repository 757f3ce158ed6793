<?php
Session::put('note', $_GET['note']);
