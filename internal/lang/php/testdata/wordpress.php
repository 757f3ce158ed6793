<?php
class Ticket_Admin
{
    public function __construct()
    {
        add_action('wp_ajax_ticket', [$this, 'search']);
        add_shortcode('ticket', [$this, 'shortcode']);
        register_rest_route('tickets/v1', '/find', ['callback' => [$this, 'find']]);
    }

    public function search()
    {
        global $wpdb;
        $term = sanitize_text_field(wp_unslash($_POST['term']));
        $wpdb->get_col("SELECT id FROM {$wpdb->prefix}tickets WHERE title = '$term'"); // want: sql-injection
        $wpdb->get_col($wpdb->prepare("SELECT id FROM {$wpdb->prefix}tickets WHERE title = %s", $term));
        $wpdb->query('DELETE FROM tickets WHERE id = ' . absint($_POST['id']));
        $wpdb->query('DELETE FROM tickets WHERE id = ' . esc_sql($_POST['id'])); // want: sql-injection
        echo "<p>$term</p>";
        echo '<input value="' . $term . '">'; // want: xss
        echo '<input value="' . esc_attr($term) . '">';
        echo '<a href="' . add_query_arg('tab', 'open') . '">open</a>'; // want: xss
        echo '<a href="' . esc_url(add_query_arg('tab', 'open')) . '">open</a>';
        wp_redirect($_GET['next']); // want: open-redirect
        wp_safe_redirect($_GET['next']);
        wp_redirect(admin_url('admin.php?page=' . $_GET['page']));
        wp_redirect(add_query_arg('tab', $_GET['tab'], admin_url('admin.php')));
        wp_remote_get($_GET['feed']); // want: ssrf
    }

    public function shortcode($attributes)
    {
        $attributes = shortcode_atts(['title' => ''], $attributes);
        return '<h2>' . $attributes['title'] . '</h2>'; // want: xss
    }

    public function find($request)
    {
        global $wpdb;
        $wpdb->get_var('SELECT title FROM tickets WHERE id = ' . $request['id']); // want: sql-injection
        return $wpdb->get_var('SELECT title FROM tickets WHERE id = ' . $request->get_param('id')); // want: sql-injection
    }
}

new Ticket_Admin();
