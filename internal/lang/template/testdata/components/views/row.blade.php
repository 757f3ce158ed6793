{!! $item !!} {{-- want: xss --}}
