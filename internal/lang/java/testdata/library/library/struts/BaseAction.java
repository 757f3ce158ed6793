package library.struts;

public class BaseAction extends com.opensymphony.xwork2.ActionSupport {}
