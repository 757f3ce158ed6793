words:
  verifying: 'verify'
  credentialed: 'allow.?credentials'
  environment: 'develop|production|\benv\b'
  origin-check: '\borigin\b'
