words:
  # Spring's SimpleEvaluationContext allows no types, constructors or beans.
  data-binding-only: 'simple evaluation context'
  stateless: 'stateless|jwt|bearer|resource server'
  # A token is often decoded first to learn which key verifies it.
  verified-too: 'verif|key id|issuer|expires'
  accounts: '\buser|account|\bmember|profile|customer|employee'
  passwords: 'passw'
  # Asking whether a file exists is no second flaw beside opening or deleting it.
  file-use: 'file (input|output) stream|file (reader|writer)|\bdelete|mkdir|\bfiles\b|file utils|resource|create new file|transfer to'
