# Bash completion for parlor and parlor-cli. It reads each program's own --help, so it cannot fall behind.

_parlor_complete() {
    local typed=${COMP_WORDS[COMP_CWORD]} command=("$1") words=
    if [[ $1 == *-cli ]]; then
        command+=("${COMP_WORDS[@]:1:COMP_CWORD > 2 ? 2 : COMP_CWORD - 1}")
    fi
    if [[ $typed == -* ]]; then
        words=$("${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+' | sort -u)
    elif [[ $1 == *-cli && $COMP_CWORD -le 2 ]]; then
        words=$("${command[@]}" --help 2>/dev/null | sed -nE '/^Subcommands:/I,/^$/s/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -o default -F _parlor_complete parlor parlor-cli
