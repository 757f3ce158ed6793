<?php
function install_theme() {
    move_uploaded_file($_FILES['theme']['tmp_name'], 'incoming/theme.zip');
    $zip = new ZipArchive;
    $zip->open('incoming/theme.zip');
    $zip->extractTo('themes/'); // want: archive-extraction
}

function install_plugin() {
    $archive = new PharData($_FILES['plugin']['tmp_name']);
    $archive->extractTo('plugins/'); // want: archive-extraction
}

function import_feed() {
    simplexml_load_file($_FILES['feed']['tmp_name'], 'SimpleXMLElement', LIBXML_NOENT); // want: xxe
    simplexml_load_file($_FILES['feed']['tmp_name']);
    simplexml_load_file('feed.xml', 'SimpleXMLElement', LIBXML_NOENT);
}

function import_with_loader() {
    libxml_disable_entity_loader(false);
    simplexml_load_string($_POST['xml']); // want: xxe
}

function import_by_reader() {
    $reader = new XMLReader;
    $reader->XML($_POST['xml']);
    $reader->setParserProperty(XMLReader::SUBST_ENTITIES, true); // want: xxe
}

function save_picture() {
    $name = $_FILES['picture']['name'];
    $ending = substr($name, strrpos($name, '.') + 1);
    if ($ending == 'jpg' || $ending == 'png') {
        move_uploaded_file($_FILES['picture']['tmp_name'], "pictures/$name");
    }
    echo exif_read_data($_FILES['picture']['tmp_name'])['Artist']; // want: xss
}
