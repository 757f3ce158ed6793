words:
  stateless: 'stateless|jwt|bearer|resource server'
  accounts: '\buser|account|\bmember|profile|customer|employee'
  passwords: 'passw'
