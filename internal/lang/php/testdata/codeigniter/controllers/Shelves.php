<?php
class Shelves extends CI_Controller
{
    public function show($id)
    {
        $this->db->query("SELECT * FROM shelves WHERE id = $id"); // want: sql-injection
        $this->db->query('SELECT * FROM shelves WHERE id = ' . $this->db->escape($id));
        $this->db->where('id', $id)->get('shelves');
        $data['term'] = $this->input->get('term');
        $data['title'] = 'Shelves';
        $this->load->view('shelves/show', $data);
    }
}
