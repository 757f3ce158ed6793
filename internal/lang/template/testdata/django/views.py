from django.shortcuts import render


def greet(request):
    return render(request, "shop/greet.html", {"who": request.GET["who"]})
