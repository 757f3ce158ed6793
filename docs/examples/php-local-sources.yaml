# Distrusts local data too: files, the output of programs, and the session.
language: php
models:
  - {call: "{fgets,fgetc,fgetcsv,fread,file,file_get_contents,stream_get_contents}", source: remote}
  - {call: "{system,shell_exec}", source: remote}
  - {call: exec, source: remote, at: [result, "arg1[*]"]}
  - {value: "$_SESSION.*", source: remote}
