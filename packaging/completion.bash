# Bash completion for crisscross. The words come from the program's own help.
_crisscross() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
  local program=$1 command=${COMP_WORDS[1]} games levels last step
  games=$("$program" play --help | sed -n '/^Games/,/^$/s/^  //p')
  levels=$(sed 's/^[^ ]* *//; s/ step-1 to .*//' <<<"$games" | tr ' ' '\n' | sort -u)
  last=$(sed -n 's/.* to step-//p' <<<"$games" | sort -n | tail -1)
  for ((step = 1; step <= last; step++)); do levels+=" step-$step"; done
  if ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p')
  elif [[ $current == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
  else
    case $command:$previous in
    play:--level) words="$levels human" ;;
    *:--level) words=$levels ;;
    *:--side | *:--first) words="red blue yellow black white x o" ;;
    *:--protocol) words="gtp gomocup" ;;
    *:--from | *:--records) return ;; # file names
    *:--starter) words="a b alternate" ;;
    play:play | match:match | tournament:tournament | survey:survey) words=$(cut -d' ' -f1 <<<"$games") ;;
    match:[!-]* | tournament:[!-]*) words=$levels ;;
    *) return ;; # file names
    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _crisscross crisscross
