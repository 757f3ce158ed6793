from django.shortcuts import render

from shop.models import Member


def greet(request):
    return render(request, "shop/greet.html", {"who": request.GET["who"]})


def member(request):
    return render(request, "shop/member.html", {"member": Member.objects.get(pk=1)})
