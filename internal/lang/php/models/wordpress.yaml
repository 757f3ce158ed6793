# WordPress, as its plugins and themes see it.
language: php
models:
  - {call: "wpdb.{query,get_results,get_row,get_var,get_col,prepare}", sink: sql, at: "arg0|query"}
  - {call: "*.{get_results,get_row,get_var,get_col}", sink: sql, shallow: true}
  - {call: dbDelta, sink: sql}
  - {call: "wpdb.{get_results,get_row}", source: stored, unless: {arg0: '/^\s*(show|describe|check|repair|optimize) |^\s*select (\w+, )?count\([^,]*$/'}}
  - {call: "wpdb.{insert,update,replace}", sink: storage, at: arg1}
  - {call: "wpdb.{insert,update,replace}", sink: fields, at: "arg1[keys]"}
  - {call: "wpdb.{delete,get_charset_collate,get_blog_prefix}", clean: true}
  - {call: "{esc_sql,wpdb.{_real_escape,_escape,escape}}", flow: "arg0 -> result", safe: [sql.quoted]}
  - {call: "{wpdb.esc_like,like_escape}", flow: "arg0 -> result"}
  - {call: sanitize_sql_orderby, flow: "arg0 -> result", safe: [sql]}
  - {value: "wpdb.{prefix,base_prefix,insert_id,posts,postmeta,users,usermeta,options,comments,commentmeta,links,terms,termmeta,term_taxonomy,term_relationships}", clean: true}
  - {value: wpdb.last_error, source: error}

  - {call: "{esc_html,esc_attr,esc_textarea,esc_xml,esc_html__,esc_attr__,esc_html_x,esc_attr_x,_wp_specialchars,htmlentities2}", flow: "arg0 -> result", lacks: "<>\"'", safe: [html.bare]}
  - {call: "{esc_url,clean_url}", flow: "arg0 -> result", lacks: "<>\"' \n", safe: [html]}
  - {call: "{esc_url_raw,sanitize_url,wp_sanitize_redirect}", flow: "arg0 -> result", lacks: "<>\" \n", safe: [html.url]}
  - {call: esc_js, flow: "arg0 -> result", lacks: "<>\"", safe: [html.script-string, html.single]}
  - {call: "{wp_kses,wp_kses_post,wp_kses_data,wp_kses_post_deep,wp_filter_kses,wp_filter_post_kses,wp_filter_nohtml_kses}", flow: "arg0 -> result", safe: [html.text]}
  # These strip tags but keep quotes, so they protect neither attributes nor queries.
  - {call: "{sanitize_textarea_field,wp_strip_all_tags,wp_trim_words,wp_html_excerpt}", flow: "arg0 -> result", lacks: "<"}
  - {call: "{sanitize_text_field,wc_clean}", flow: "arg0 -> result", lacks: "<\n"}
  - {call: "{sanitize_key,sanitize_title,sanitize_title_with_dashes,sanitize_title_for_query,sanitize_html_class,sanitize_locale_name,tag_escape}", flow: "arg0 -> result", only: "[\\w-]"}
  - {call: "{sanitize_hex_color,sanitize_hex_color_no_hash,sanitize_mime_type}", flow: "arg0 -> result", safe: [all]}
  - {call: sanitize_file_name, flow: "arg0 -> result", only: "[\\w.-]", safe: [path, include]}
  - {call: wp_basename, flow: "arg0 -> result", safe: [path, include], lacks: "/"}
  - {call: "{sanitize_email,sanitize_user}", flow: "arg0 -> result", lacks: "<>\n"}
  - {call: "{absint,wp_parse_id_list,number_format_i18n,size_format,zeroise,rest_sanitize_boolean,wp_validate_boolean}", flow: "arg0 -> result", only: "[0-9]"}
  - {call: "{urlencode_deep,rawurlencode_deep}", flow: "arg0 -> result", only: "[\\w%+.~-]"}
  - {call: wp_json_encode, flow: "arg0 -> result", safe: [html.text, html.script]}
  - {call: wp_validate_redirect, flow: "arg0 -> result", safe: [redirect], lacks: "<>\"\n"}
  - {call: wp_http_validate_url, flow: "arg0 -> result", safe: [url], guard: {value: arg0, safe: [url]}}
  - {call: validate_file, guard: {value: arg0, safe: [path, include], outcome: falsy}}
  - {call: validate_file_to_edit, guard: {value: arg0, safe: [path, include], outcome: returns}}
  - {call: validate_plugin, guard: {value: arg0, safe: [path, include], outcome: returns}}
  - {call: is_wp_error, guard: {value: arg0, safe: [all]}} # what a function returns in place of the data
  - {call: "{is_serialized,is_serialized_string}", guard: {value: arg0, safe: [deserialize], outcome: falsy}}
  - {call: is_serialized_string, guard: {value: arg0, safe: [deserialize]}}
  - {call: wp_check_jsonp_callback, guard: {value: arg0, only: "[\\w.]"}}
  - {call: "wpmu_validate_{blog,user}_signup", flow: "args -> result", lacks: "<>\"'"}
  - {call: wp_hash, returns: signature, flow: "arg0 -> result", same: true, safe: [all], only: "[0-9]"}
  - {call: is_email, flow: "arg0 -> result", lacks: "<>\" \n", guard: {value: arg0, lacks: "<>\" \n"}}
  - {call: "{wp_is_uuid,post_type_exists,taxonomy_exists}", guard: {value: arg0, only: "[\\w-]"}}
  - {call: "{wp_unslash,stripslashes_deep,wp_slash,wp_normalize_path,untrailingslashit,__,_x,translate}", flow: "arg0 => result", same: true}
  - {call: "{_n,_nx}", flow: ["arg0 => result", "arg1 => result"]}
  - {call: trailingslashit, intrinsic: concat, with: [arg0, "'/'"]}
  # A filter's constant default is there to be replaced.
  - {call: apply_filters, flow: "arg1 => result", unless: {arg1: [true, false, null, ""]}}
  - {call: apply_filters, clean: true}
  - {call: "apply_filters_{ref_array,deprecated}", flow: "arg1[0] => result"}
  - {call: map_deep, flow: ["arg0 => arg1.param0", "arg1.result => result"]}
  - {call: wp_parse_args, intrinsic: merge, with: [result, arg1, arg0], new: map}
  - {call: shortcode_atts, flow: ["arg0 -> result", "arg1 -> result"]}
  - {call: wp_parse_str, flow: "arg0 -> arg1[*]", resets: true}
  - {call: wp_specialchars_decode, flow: "arg0 -> result", resets: true}
  - {call: "{admin_url,home_url,site_url,network_admin_url,network_home_url,network_site_url,self_admin_url,content_url,includes_url,plugins_url,rest_url}", intrinsic: concat, with: ["'https://site/'", arg0]}
  - {call: wp_nonce_url, flow: "arg0 -> result", lacks: "<>\"'"}
  # With no address of their own, these return the request's.
  - {call: add_query_arg, flow: "args -> result", safe: [redirect, url]}
  - {call: add_query_arg, flow: "arg2 => result", when: {arg2: tainted}}
  - {call: add_query_arg, source: remote, safe: [redirect, url], lacks: ":", when: {arg1: absent}}
  - {call: add_query_arg, source: remote, safe: [redirect, url], lacks: ":", when: {arg0: "/./", arg2: absent}}
  - {call: remove_query_arg, flow: "arg1 -> result"}
  - {call: remove_query_arg, source: remote, safe: [redirect, url], lacks: ":", when: {arg1: absent}}
  - {call: "{wp_get_referer,wp_get_original_referer}", source: remote, safe: [redirect, url], lacks: "<>\"\n"}
  - {call: wp_get_raw_referer, source: remote}
  - {call: get_query_var, source: remote, unless: {arg0: [paged, page, page_id, cpage, p, cat, tag_id, m, w, year, monthnum, day, post_type, post_format, taxonomy, author, feed, posts_per_page, comments_per_page]}}

  # What these return is looked up by their arguments, not made of them.
  - call:
      - "get_{option,site_option,transient,site_transient,theme_mod,bloginfo,locale,current_screen,current_user_id,permalink,the_title,the_ID,avatar,avatar_url,attached_file}"
      - "get_{post,posts,page,pages,children,post_type,post_type_object,post_status,post_field,term,terms,term_by,term_link,taxonomy,category,categories,comment,comments,user_by,userdata,users,site,network,role,plugins,plugin_data}"
      - "get_{{post,user,term,comment}_meta,metadata,edit_post_link,edit_user_link,edit_term_link,the_post_thumbnail,the_author_meta}"
      - "wp_{get_{current_user,theme,attachment_url,attachment_image,attachment_image_src,attachment_metadata,post_terms,object_terms},cache_{get,set,add,delete},create_nonce,verify_nonce,upload_dir}"
      - "wp_{insert,update,delete,create,trash}_{post,user,term,comment,attachment}"
      - "wp_{hash_password,check_password,generate_password,signon,authenticate,handle_upload,check_filetype,check_filetype_and_ext,mail,date,nonce_field,dropdown_categories,editor,send_json,send_json_success,send_json_error,safe_redirect}"
      - "{is_ssl,force_ssl_admin,checked,selected,disabled,current_user_can,check_admin_referer,check_ajax_referer,date_i18n,mysql2date,human_time_diff,paginate_links,media_handle_upload,submit_button}"
      - "{WP_Error,*}.get_error_{message,messages,code}"
      - "{do_action,do_action_ref_array,has_filter,has_action,esc_html_e,esc_attr_e,WP_{,Comment_,Site_,Term_,User_}Query,WP_User}"
      - "{update,add,delete}_{{post,user,term,comment}_meta,option,site_option}"
    clean: true
  # The query classes take arrays of arguments, which they escape.
  - call:
      - "WP_{,Comment_,Meta_,Network_,Site_,Tax_,Term_,User_,Date_}Query.{query,get_posts,get_terms,get_comments,get_sql,prepare_query,parse_query}"
      - "{query_posts,wp_count_posts,wp_count_terms,wp_count_comments,term_exists,username_exists,email_exists,url_to_postid,attachment_url_to_postid}"
      - "wp_{set,add,remove}_{object_terms,post_terms,post_tags,post_categories}"
      - "{update,add,delete}_{metadata,network_option,user_option}"
      - "{set,delete}_{,site_}transient"
      - "get_{bookmark,bookmarks,sites,networks,tags,network_option,user_option,page_by_path,page_by_title,object_taxonomies,post_types,post_status_object,post_stati,post_mime_type,blog_details}"
      - "{convert_to_screen,walk_nav_menu_tree,user_can,map_meta_cap,clean_post_cache,clean_term_cache,wp_get_image_editor,wp_enqueue_script,wp_enqueue_style,wp_localize_script,_doing_it_wrong,_deprecated_function,_deprecated_argument}"
    clean: true
  - {call: "update_{option,site_option}", sink: fields, unless: {arg0: '/^\w/'}}
  - {call: "{update,add}_user_meta", sink: fields, at: arg1, unless: {arg1: '/^\w/'}}
  - {call: "wp_{insert,update}_user", sink: fields, at: "arg0[keys]"}
  - {call: "{update,add}_{post,user}_meta", sink: storage, at: arg2}
  - {store: "wp_{options,postmeta,usermeta}.*", clean: true} # where the front end keeps what is saved under a literal key
  - {value: "wp_options.{blogname,blogdescription,admin_email,siteurl,home}", clean: true} # WordPress sanitizes these as it saves them

  - {call: "{_e,_ex,wp_die}", sink: [html, response], shallow: true, parameters: forwarded}
  - {call: "{wp_die,wp_send_json,wp_send_json_success,wp_send_json_error,wp_nonce_ays}", exits: true}
  - {call: define, flag: debug-mode, file: 'config[^/]*\.php$', when: {arg0: WP_DEBUG, arg1: true}}
  - {call: wp_mail, sink: header, at: "arg3|headers", shallow: true}
  - {call: wp_handle_upload, flag: upload-path, when: {"arg1[test_type]": false}}
  - {call: unzip_file, flag: archive-extraction, when: {arg0: "@uploaded_content"}}
  - {call: wp_redirect, sink: redirect}
  - {call: "{wp_remote_{get,post,head,request,fopen},WP_Http.{get,post,head,request}}", sink: url}
  - {call: "wp_{,safe_}remote_{get,post,head,request}", flag: tls-verification-off, when: {"arg1[sslverify]": false}}
  - {call: "{wp_safe_remote_{get,post,head,request},download_url,fetch_feed,wp_oembed_get}", clean: true}
  - {call: maybe_unserialize, sink: deserialize, flow: "arg0 -> result", parameters: forwarded}
  - {call: "{load_template,locate_template,get_template_part}", sink: include}
  - {call: "{wp_delete_file,wp_mkdir_p,WP_Filesystem_{Base,Direct}.{get_contents,put_contents,delete,rmdir}}", sink: path}

  - {call: "{add_action,add_filter}", clean: true}
  # Whoever may write a post chooses its shortcodes' attributes.
  - {call: add_shortcode, handler: arg1, params: remote, types: [_, WP_Shortcode_Content, WP_Shortcode_Tag], route: false, sink: html, at: result, guess: html-text}
  - {call: register_rest_route, handler: ["arg2[callback]", "arg2[*][callback]"], types: [WP_REST_Request]}
  - {call: "WP_REST_Request.get_{param,params,json_params,body_params,query_params,url_params,file_params,body,header,headers}", source: remote}
  - {value: "WP_REST_Request.*", source: remote}
  - {call: "WP_REST_Request.{get_method,get_route,get_attributes,has_param,set_param}", clean: true}
  - {call: "*.get_{json_params,body_params,query_params}", source: remote}
