words:
  stateless: 'stateless|jwt|bearer|resource server'
