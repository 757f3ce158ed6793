<?php
function lookup_command($host)
{
    return 'dig ' . escapeshellarg($host);
}
