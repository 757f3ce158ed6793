{{ $term }} {!! e($term) !!} {{-- {!! $term !!} --}} help@shop.test
{!! $term !!} {{-- want: xss --}}
@foreach ($tags as $i => $tag)
  {!! nl2br('#' . $tag) !!} {{-- want: xss --}}
@endforeach
{!! request('page') !!} {{-- want: xss --}}
<?php echo $_GET['sort']; ?> {{-- want: xss --}}
@php $bold = '<b>' . e($term) . '</b>'; @endphp
{!! $bold !!}
<a href="{{ route('posts', ['term' => $term]) }}">again</a>
@include('posts.row', ['label' => $term])
