import ast

from django.http import JsonResponse


def count_filters(request):
    filters = ast.literal_eval(request.GET.get("filters", "[]"))
    return JsonResponse({"count": len(filters)})
