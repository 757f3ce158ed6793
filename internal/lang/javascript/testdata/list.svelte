<script>
  let notes = []
  fetch('/notes').then((answer) => answer.json()).then((loaded) => { notes = loaded })
</script>

{#each notes as note}
  {@html note.text} <!-- want: xss -->
{/each}
