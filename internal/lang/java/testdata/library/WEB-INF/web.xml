<web-app>
  <session-config>
    <cookie-config>
      <http-only>true</http-only>
      <secure>false</secure> <!-- want: insecure-cookie -->
    </cookie-config>
  </session-config>
</web-app>
