{!! $more !!} {{-- want: xss --}}
