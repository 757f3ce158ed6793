# Only a language model raises these, under --discover.
rules:
  - id: missing-authorization
    cwe: [862]
    severity: high
    title: Privileged action with no check of the user's role
    why: Any user who is signed in can do what is meant for a few, such as managing other accounts.
    fix: Check the user's role or permission on the server before the action.
  - id: foreign-object-access
    cwe: [639]
    severity: high
    title: Access to another user's object
    why: The request names a record, and nothing checks that it belongs to the sender.
    fix: Limit the lookup to the current user's records, or compare the record's owner with the current user.
  - id: trusted-client-value
    cwe: [807]
    severity: high
    title: Decision based on a value that the client sets
    why: The sender chooses a role, identity or price that the server should work out for itself.
    fix: Take the value from the session or from your own records.
  - id: private-data-returned
    cwe: [200]
    severity: medium
    title: Private data in a response
    why: The response holds password hashes, tokens or other fields that its reader should not see.
    fix: Return a fixed list of fields rather than the whole record.
