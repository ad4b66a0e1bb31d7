# Where a file has commands, beyond what the profiles say of their own kinds of file.

# Every line of such a file is one.
script_extensions: [sh, bash, zsh, ps1, bat, cmd]
# In a script for one of these, `//` starts a comment.
slash_interpreters: [node, deno, bun]
# In a file with `//` comments, a call of one of these takes a command. They are Jenkins's steps:
# https://www.jenkins.io/doc/pipeline/steps/workflow-durable-task-step/
calls: [sh, bat, pwsh, powershell]
