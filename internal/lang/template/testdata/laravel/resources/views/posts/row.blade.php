{!! $label !!} {{-- want: xss --}}
{!! $label->summaryHtml() !!}
{!! $label->summary() !!} {{-- want: xss --}}
{!! "<a href='{$label->getEditUrl()}'>" !!}
{!! "<b>{$label->name}</b>" !!} {{-- want: xss --}}
