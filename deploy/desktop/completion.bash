# shellcheck shell=bash
# Completes @program@. The build fills in its commands and flags from --help.

_program_() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands="@commands@" flags words='' offer=''
    local -A values
    case ${COMP_WORDS[1]} in
    # @branches@
    esac

    # The shell splits --flag=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if [[ ${values[$previous]+known} ]]; then
        offer=${values[$previous]}
    elif [[ $current == -* ]]; then
        words=$flags
    elif ((COMP_CWORD == 1)); then
        words=${commands:-$flags}
    else
        offer=files
    fi

    if [[ $offer && $offer != files ]]; then
        words=$("${1%@program@}driftyard-tool" items "$offer" 2>/dev/null |
            sed -n 's|^[a-z]*/\([^ ]*\).*|\1|p')
    fi
    if [[ $offer == files || $offer == ships ]]; then
        compopt -o default 2>/dev/null
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _program_ @program@
