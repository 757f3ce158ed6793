<struts>
  <constant name="struts.devMode" value="true"/> <!-- want: debug-mode -->
  <!-- <constant name="struts.devMode" value="true"/> -->
</struts>
