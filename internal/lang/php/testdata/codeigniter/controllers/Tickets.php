<?php
class Tickets extends CI_Controller
{
    public function index()
    {
        echo $this->input->get('tab', true);
        $this->db->order_by($this->input->get('by'));
        $this->db->order_by($this->input->get('by'), '', false); // want: sql-injection
        $this->db->insert('agents', ['password' => $this->input->post('password')]); // want: plain-password
        $this->db->update('agents', $this->input->post()); // want: mass-assignment
    }
}
