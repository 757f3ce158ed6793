<x-forms.alert kind="info" :long-text="$q" />
@each('row', [$q], 'item')
@includeWhen($shown, 'extra', ['more' => $q])
{!! "<b>$q</b>" !!} {{-- want: xss --}}
<a href="{{ $book->getUrl() }}">Open</a>
<a href="{{ $q }}">Back</a> {{-- want: xss --}}
{!! $book->render() !!}
