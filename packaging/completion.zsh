#compdef crisscross
# Zsh completion for crisscross. The words come from the program's own help.
if ((CURRENT == 2)); then
  compadd -- $($words[1] --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p')
elif [[ $PREFIX == -* ]]; then
  compadd -- $($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
elif [[ $words[2] == (analyze|review|backup|restore) || $words[CURRENT-1] == --(load|data|from|records) ]]; then
  _files
else
  local games=$($words[1] play --help | sed -n '/^Games/,/^$/s/^  //p') last
  compadd -- $(sed 's/ step-1 to .*//' <<<"$games")
  for last in $(sed -n 's/.* to step-//p' <<<"$games"); do
    compadd -- step-{1..$last}
  done
fi
