<template>
  <div v-html="post.body"></div> <!-- want: xss -->
  <p v-html="greeting"></p> <!-- want: xss -->
  <p v-html="cleaned"></p>
  <p v-html="rule"></p>
  <p v-for="(reply, i) of replies" v-html="reply.text"></p> <!-- want: xss -->
</template>

<script>
import axios from 'axios'
import DOMPurify from 'dompurify'

export default {
  data: () => ({ post: {}, replies: [], rule: '<hr>' }),
  computed: {
    greeting() { return `Hello ${this.$route.query.name}` },
    cleaned() { return DOMPurify.sanitize(this.post.body) },
  },
  mounted() { axios.get('/post').then((answer) => { this.post = answer.data }) },
  methods: {
    async more() { this.replies = (await this.$http.get('/replies')).data },
  },
}
</script>
