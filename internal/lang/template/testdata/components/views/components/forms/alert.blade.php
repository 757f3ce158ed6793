{!! $kind !!}
{!! $longText !!} {{-- want: xss --}}
