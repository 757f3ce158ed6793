<?php $greeting = 'Welcome'; ?>
<p id="tab"></p>
<script>
  const greeting = <?php echo json_encode($greeting); ?>;
  const tab = decodeURIComponent(location.hash.slice(1));
  document.getElementById('tab').textContent = greeting + tab;
  document.getElementById('tab').innerHTML = greeting + tab; // want: xss
</script>
