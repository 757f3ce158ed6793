sql-injection:
  bad: |
    <?php
    $db = new PDO('sqlite:shop.db');
    $db->query("SELECT * FROM orders WHERE id = " . $_GET['id']);
  good: |
    <?php
    $db = new PDO('sqlite:shop.db');
    $db->prepare('SELECT * FROM orders WHERE id = ?')->execute([$_GET['id']]);
nosql-injection:
  bad: |
    <?php
    $users = (new MongoDB\Client())->selectCollection('shop', 'users');
    $users->findOne(['name' => $_POST['name']]);
  good: |
    <?php
    $users = (new MongoDB\Client())->selectCollection('shop', 'users');
    $users->findOne(['name' => (string) $_POST['name']]);
command-injection:
  bad: |
    <?php
    system('whois ' . $_GET['domain']);
  good: |
    <?php
    system('whois -- ' . escapeshellarg($_GET['domain']));
code-injection:
  bad: |
    <?php
    eval('$options = ' . $_POST['options'] . ';');
  good: |
    <?php
    $options = json_decode($_POST['options'], true);
unsafe-reflection:
  bad: |
    <?php
    call_user_func($_GET['order'], $title);
  good: |
    <?php
    $actions = ['upper' => 'strtoupper', 'lower' => 'strtolower'];
    call_user_func($actions[$_GET['order']], $title);
expression-injection:
  bad: |
    <?php
    $language = new Symfony\Component\ExpressionLanguage\ExpressionLanguage();
    $language->evaluate('price > ' . $_GET['limit']);
  good: |
    <?php
    $language = new Symfony\Component\ExpressionLanguage\ExpressionLanguage();
    $language->evaluate('price > limit', ['limit' => $_GET['limit']]);
template-injection:
  bad: |
    <?php
    $twig = new Twig\Environment($loader);
    $twig->createTemplate('Hello ' . $_GET['name'])->render();
  good: |
    <?php
    $twig = new Twig\Environment($loader);
    $twig->createTemplate('Hello {{ name }}')->render(['name' => $_GET['name']]);
ldap-injection:
  bad: |
    <?php
    ldap_search($link, 'dc=shop', '(uid=' . $_GET['user'] . ')');
  good: |
    <?php
    ldap_search($link, 'dc=shop', '(uid=' . ldap_escape($_GET['user'], '', LDAP_ESCAPE_FILTER) . ')');
xpath-injection:
  bad: |
    <?php
    simplexml_load_file('stock.xml')->xpath('//item[@id=' . $_GET['id'] . ']');
  good: |
    <?php
    simplexml_load_file('stock.xml')->xpath('//item[@id=' . (int) $_GET['id'] . ']');
xss:
  bad: |
    <?php
    echo '<p>Hello ' . $_GET['name'] . '</p>';
  good: |
    <?php
    echo '<p>Hello ' . htmlspecialchars($_GET['name']) . '</p>';
header-injection:
  bad: |
    <?php
    mail($owner, 'Feedback', $text, 'From: ' . $_POST['sender']);
  good: |
    <?php
    mail($owner, 'Feedback', $text, 'From: ' . filter_var($_POST['sender'], FILTER_VALIDATE_EMAIL));
regex-injection:
  bad: |
    <?php
    preg_match('/' . $_GET['term'] . '/i', $text);
  good: |
    <?php
    preg_match('/' . preg_quote($_GET['term'], '/') . '/i', $text);
catastrophic-regex:
  bad: |
    <?php
    preg_match('/^(\w+\s?)*$/', $_GET['title']);
  good: |
    <?php
    preg_match('/^[\w\s]*$/', $_GET['title']);
unsafe-deserialization:
  bad: |
    <?php
    $cart = unserialize($_COOKIE['cart']);
  good: |
    <?php
    $cart = json_decode($_COOKIE['cart'], true);
xxe:
  bad: |
    <?php
    simplexml_load_string($_POST['order'], options: LIBXML_NOENT | LIBXML_NOCDATA);
  good: |
    <?php
    simplexml_load_string($_POST['order'], options: LIBXML_NOCDATA);
path-traversal:
  bad: |
    <?php
    readfile('/srv/reports/' . $_GET['name']);
  good: |
    <?php
    readfile('/srv/reports/' . basename($_GET['name']));
file-inclusion:
  bad: |
    <?php
    include 'pages/' . $_GET['page'];
  good: |
    <?php
    $pages = ['help' => 'help.php', 'news' => 'news.php'];
    include 'pages/' . ($pages[$_GET['page']] ?? 'help.php');
upload-path:
  bad: |
    <?php
    move_uploaded_file($_FILES['photo']['tmp_name'], 'photos/' . $_FILES['photo']['name']);
  good: |
    <?php
    move_uploaded_file($_FILES['photo']['tmp_name'], 'photos/' . bin2hex(random_bytes(16)) . '.jpg');
ssrf:
  bad: |
    <?php
    curl_exec(curl_init($_GET['feed']));
  good: |
    <?php
    curl_exec(curl_init('https://feeds.example/' . rawurlencode($_GET['feed'])));
open-redirect:
  bad: |
    <?php
    header('Location: ' . $_GET['next']);
  good: |
    <?php
    header('Location: /pages/' . rawurlencode($_GET['next']));
trust-boundary:
  bad: |
    <?php
    $_SESSION['role'] = $_POST['role'];
  good: |
    <?php
    $_SESSION['role'] = $_POST['role'] === 'seller' ? 'seller' : 'buyer';
mass-assignment:
  bad: |
    <?php
    DB::table('users')->update(request()->all());
  good: |
    <?php
    DB::table('users')->update(request()->only('name', 'city'));
weak-hash:
  bad: |
    <?php
    $signature = md5($secret . $message);
  good: |
    <?php
    $signature = hash_hmac('sha256', $message, $secret);
weak-cipher:
  bad: |
    <?php
    openssl_encrypt($text, 'des-ecb', $key);
  good: |
    <?php
    openssl_encrypt($text, 'aes-256-gcm', $key, 0, $iv, $tag);
weak-random:
  bad: |
    <?php
    $token = mt_rand();
  good: |
    <?php
    $token = bin2hex(random_bytes(16));
fast-password-hash:
  bad: |
    <?php
    $stored = hash('sha256', $_POST['password']);
  good: |
    <?php
    $stored = password_hash($_POST['password'], PASSWORD_DEFAULT);
plain-password:
  bad: |
    <?php
    $wpdb->insert('members', ['password' => $_POST['password']]);
  good: |
    <?php
    $wpdb->insert('members', ['password' => password_hash($_POST['password'], PASSWORD_DEFAULT)]);
secret-logged:
  bad: |
    <?php
    error_log('Failed login with ' . $_POST['password']);
  good: |
    <?php
    error_log('Failed login from ' . $_SERVER['REMOTE_ADDR']);
error-exposure:
  bad: |
    <?php
    try {
        new PDO($dsn);
    } catch (PDOException $e) {
        echo $e->getMessage();
    }
  good: |
    <?php
    try {
        new PDO($dsn);
    } catch (PDOException $e) {
        error_log($e->getMessage());
    }
insecure-cookie:
  bad: |
    <?php
    setcookie('session', $id, ['httponly' => true]);
  good: |
    <?php
    setcookie('session', $id, ['secure' => true, 'httponly' => true]);
script-readable-cookie:
  bad: |
    <?php
    setcookie('session', $id, ['secure' => true, 'httponly' => false]);
  good: |
    <?php
    setcookie('session', $id, ['secure' => true, 'httponly' => true]);
debug-mode:
  bad: |
    <?php
    ini_set('display_errors', '1');
  good: |
    <?php
    ini_set('display_errors', '0');
csrf-disabled:
  bad: |
    <?php
    class PayController extends yii\web\Controller
    {
        public $enableCsrfValidation = false;
    }
  good: |
    <?php
    class PayController extends yii\web\Controller
    {
        public $enableCsrfValidation = true;
    }
cors-credentials:
  bad: |
    <?php
    header('Access-Control-Allow-Origin: ' . $_SERVER['HTTP_ORIGIN']);
    header('Access-Control-Allow-Credentials: true');
  good: |
    <?php
    header('Access-Control-Allow-Origin: https://shop.example');
    header('Access-Control-Allow-Credentials: true');
tls-verification-off:
  bad: |
    <?php
    curl_setopt($curl, CURLOPT_SSL_VERIFYPEER, false);
  good: |
    <?php
    curl_setopt($curl, CURLOPT_CAINFO, '/etc/shop/authority.pem');
jwt-verification-off:
  bad: |
    <?php
    Lcobucci\JWT\Configuration::forUnsecuredSigner();
  good: |
    <?php
    Lcobucci\JWT\Configuration::forSymmetricSigner($signer, $key);
autoescape-off:
  bad: |
    <?php
    new Twig\Environment($loader, ['autoescape' => false]);
  good: |
    <?php
    new Twig\Environment($loader, ['autoescape' => 'html']);
