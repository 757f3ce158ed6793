package library.struts;

public interface Reports { String folder(); }
