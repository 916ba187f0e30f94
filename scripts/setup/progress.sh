# shellcheck shell=sh disable=SC2154
# What set-up says: a line a step, with the installers' chatter kept in a log.

# Set-ups that run side by side keep a log each.
log_name=${SETUP_LOG:-setup.log}
log=$tools/$log_name

stop() {
    printf '%s\n' "$1" >&2
    exit 1
}

announce() {
    printf '%s...\n' "$1"
}

# Without input, an installer that asks a question fails instead of waiting unseen.
quietly() {
    printf '\n$ %s\n' "$*" >>"$log"
    "$@" </dev/null >>"$log" 2>&1
}

# step TITLE COMMAND...: for a command that has no alternative.
step() {
    title=$1
    shift
    announce "$title"
    quietly "$@" || stop "$title failed: the end of .tools/$log_name says why."
}
