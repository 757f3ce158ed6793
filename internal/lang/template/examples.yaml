xss:
  file: search.html
  bad: |
    <h1>Results for {{ request.args.q | safe }}</h1>
  good: |
    <h1>Results for {{ request.args.q }}</h1>
