<?php
function save_banner()
{
    update_option('shop_banner', $_POST['banner']);
    update_option('shop_title', sanitize_text_field($_POST['title']));
    update_post_meta(1, 'shop_note', $_POST['note']);
    wp_update_user($_POST); // want: mass-assignment
}

function show_banner()
{
    echo '<p>' . get_option('shop_banner') . '</p>'; // want: xss
    echo '<p>' . get_option('shop_title') . '</p>';
    echo '<p>' . get_option('shop_footer') . '</p>';
    echo '<p>' . get_post_meta(1, 'shop_note', true) . '</p>'; // want: xss
}
