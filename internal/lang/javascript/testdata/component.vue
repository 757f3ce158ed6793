<template>
  <p ref="box">{{ eval(location.hash) }}</p>
  <p v-html="greeting"></p> <!-- want: xss -->
  <p v-html="rule"></p>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';

const route = useRoute();
const greeting = computed(() => `Hello ${route.query.name}`);
const rule = '<hr>';
document.body.innerHTML = route.query.name as string; // want: xss
</script>
