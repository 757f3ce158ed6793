function currentTopic() {
  return decodeURIComponent(location.hash.substring(1));
}
