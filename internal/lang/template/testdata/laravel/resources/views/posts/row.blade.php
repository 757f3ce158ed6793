{!! $label !!} {{-- want: xss --}}
