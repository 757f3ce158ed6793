<template>
  <p ref="box">{{ eval(location.hash) }}</p>
</template>

<script setup lang="ts">
import { useRoute } from 'vue-router';

const route = useRoute();
document.body.innerHTML = route.query.name as string; // want: xss
</script>
